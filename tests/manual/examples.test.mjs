// The commands and example files that the walk-throughs do not run.

import assert from 'node:assert/strict';
import {execFileSync, spawnSync} from 'node:child_process';
import {mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {after, before, describe, it} from 'node:test';

import {playscope, Sandbox} from '../mcp/sandbox.mjs';

import {assertCallIsValid, assertIsShell, assertNamesExist, assertParses, commandsIn} from './commands.mjs';
import {markOf, pages, parsePage, root} from './pages.mjs';

const sandbox = new Sandbox();
const exampleTool =
    JSON.parse(readFileSync(join(root, 'resources/extensions/puerts-unity-mcp-extension/js/runtime/roots.tool.json')));

function saved(folder, name, content) {
    const path = join(folder, name);
    mkdirSync(dirname(path), {recursive : true});
    writeFileSync(path, content);
    return path;
}

/** Runs `work` on the demo game, which has a trusted project with this one file in it. */
async function withProject(name, content, work) {
    const player = new Sandbox();
    try {
        const project = join(player.home, 'project');
        mkdirSync(join(project, 'Assets'), {recursive : true});
        const file = saved(project, name, content);
        const {id} = await player.launchDemo();
        player.run('permissions', 'preset', 'full');
        player.run('project', 'trust', project, '--target', id);
        work(player, file);
    } finally {
        await player.close();
    }
}

const listed = (player, tool, member) => assert.equal(JSON.parse(player.run('call', tool))[member].length, 1);

/**
 * By the words of a block's mark, `<!-- test: a WORDS -->`. Each gives the example to the code that reads such files.
 */
const formats = {
    'scenario'(
        code) { return withProject('scenario.json', code, (player, file) => player.run('scenario', 'run', file)); },
    'catalog of actions'(code) {
        return withProject('project_actions.yaml', code, player => listed(player, 'list_project_actions', 'actions'));
    },
    'skill'(code) {
        return withProject('puerts-unity-mcp-extension/skills/example.md', code,
                           player => listed(player, 'list_extensions', 'skills'));
    },
    'client configuration'(code) {
        const configuration = JSON.parse(code);
        configuration.mcpServers.playscope.env = {PLAYSCOPE_HOME : sandbox.home, PATH : dirname(playscope)};
        const file = saved(sandbox.home, 'client.json', JSON.stringify(configuration));
        execFileSync(process.execPath, [ join(root, 'tests/mcp/call.mjs'), file, 'list_targets' ]);
    },
    'budgets file'(code) {
        // The file is read before the run is looked for.
        const words = [ 'profile', 'compare', 'absent', '--budgets', saved(sandbox.home, 'budgets.json', code) ];
        assert.match(spawnSync(playscope, words, {env : sandbox.env, encoding : 'utf8'}).stderr, /absent/);
    },
    'result' : JSON.parse,
};

async function checkBlock(block) {
    const {place, language, code} = block;
    const format = markOf(block, /^a (.+)$/)?.[1];
    if (markOf(block, /^not checked, /) || language === 'text' || language === '')
        return;
    if (format === 'synopsis') {
        for (const line of code.trim().split('\n'))
            assertNamesExist(line, place);
    } else if (language === 'sh') {
        assertIsShell(code, place);
        for (const words of commandsIn(code)) {
            assertParses(words, place);
            if (words[0] === 'call' && words[1] !== exampleTool.name)
                assertCallIsValid(sandbox, words, place);
        }
    } else {
        assert.ok(Object.hasOwn(formats, format), `${place}: what is this block? See tests/manual/README.md.`);
        await formats[format](code);
    }
}

async function checkPage(page) {
    for (const block of page.blocks) {
        if (!page.isWalkThrough || markOf(block, /^not run, /))
            await checkBlock(block);
    }
    for (const [, synopsis] of page.prose.matchAll(/`(playscope\s[^`]+)`/g))
        assertNamesExist(synopsis, page.path);
}

before(() => sandbox.run('permissions', 'preset', 'read-only'));
after(() => sandbox.close());

describe('the examples are right in', () => {
    for (const page of pages)
        it(page.path, () => checkPage(page));
});

describe('a page fails for', () => {
    const shell = code => `\`\`\`sh\n${code}\n\`\`\`\n`;
    for (const [fault, text, complaint] of [
             [ 'an unknown option', shell('id=$(playscope wait --soon)'), /--soon/ ],
             [ 'a missing argument', shell('true && bin/playscope attach > log'), /PID/ ],
             [ 'an unknown tool', shell('playscope call dance'), /dance/ ],
             [ 'an unknown argument', shell(`playscope call hierarchy_search '{"name": 1}'`), /'name'/ ],
             [
                 'an unknown argument for an Editor', shell(`playscope call run_unity_tests '{"testMode": "x"}'`),
                 /testMode/
             ],
             [ 'an unknown command in a sentence', 'Run `playscope token burn NAME`.', /'burn' is no command/ ],
             [ 'an unknown option in a sentence', 'Run `playscope audit --las N`.', /--las is no option/ ],
             [ 'a wrong example', '<!-- test: a budgets file -->\n```json\n{"budgets": [1]}\n```\n', /budgets.json/ ],
             [ 'JSON of no known kind', '```json\n{}\n```\n', /what is this block/ ],
    ])
        it(fault, () => assert.rejects(checkPage(parsePage('page.md', text)), complaint));
});
