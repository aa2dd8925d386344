// Checks the `playscope` commands of a page without running them.

import assert from 'node:assert/strict';
import {execFileSync, spawnSync} from 'node:child_process';

import {playscope} from '../mcp/sandbox.mjs';

const kToken = /\\\n|#.*|\$\(|[\n|&;()]|(?:'[^']*'|"(?:\\.|[^"\\])*"|\$(?!\()|\\.|[^\s'"\\|&;()$])+/g;

const unquoted = word => word.replaceAll(/'([^']*)'|"((?:\\.|[^"\\])*)"/g,
                                         (_, single, double) => single ?? double.replaceAll(/\\(["\\$])/g, '$1'));

/** The arguments of each `playscope` command in a shell script, whatever folder the program is named in. */
export function commandsIn(script) {
    const commands = [ [] ];
    for (const [token] of script.matchAll(kToken)) {
        if (/^(\$\(|[\n|&;()])$/.test(token))
            commands.push([]);
        else if (!/^(#|\\\n)/.test(token))
            commands.at(-1).push(token);
    }
    return commands.flatMap(words => {
        const program = words.findIndex(word => !/^(\w+=|sudo$)/.test(word));
        const redirection = words.findIndex(word => /^\d?[<>]/.test(word));
        if (program < 0 || !/(^|\/)playscope$/.test(unquoted(words[program])))
            return [];
        return [ words.slice(program + 1, redirection < 0 ? undefined : redirection).map(unquoted) ];
    });
}

/** A command opens its home after it has parsed its words, and before it does anything. This home cannot be opened. */
function withoutHome(words) {
    const {status, stdout, stderr} =
        spawnSync(playscope, words, {env : {PLAYSCOPE_HOME : '/dev/null/home'}, encoding : 'utf8'});
    return {status, said : stdout + stderr};
}

export function assertParses(words, place) {
    const {status, said} = withoutHome(words);
    const isAnsweredByParser = words.includes('--help') || words.includes('--version');
    assert.ok(isAnsweredByParser ? status === 0 : said.includes('Cannot create /dev/null/home'),
              `${place}: playscope ${words.join(' ')}\n${said}`);
}

const helps = new Map();

function helpOf(names) {
    if (!helps.has(String(names)))
        helps.set(String(names), withoutHome([...names, '--help' ]).said);
    return helps.get(String(names));
}

/** For a command with placeholders or gaps, such as `token create NAME [--rate N]`: its names and options exist. */
export function assertNamesExist(synopsis, place) {
    const own = synopsis.split(' -- ')[0];
    const names = [];
    for (const word of own.split(/\s+/).slice(1)) {
        const subcommands = helpOf(names).split('\nSubcommands:')[1];
        if (!subcommands || !/^[a-z][a-z-]*$/.test(word))
            break;
        assert.match(subcommands, new RegExp(`^  ${word} `, 'm'), `${place}: '${word}' is no command, in: ${synopsis}`);
        names.push(word);
    }
    for (const [option] of own.matchAll(/--[a-z][a-z-]*/g))
        assert.match(helpOf(names), new RegExp(`${option}(?![a-z-])`),
                     `${place}: ${option} is no option, in: ${synopsis}`);
}

/** `sandbox` has no target, so a call whose tool and arguments pass gets no further than looking for one. */
export function assertCallIsValid(sandbox, [, tool, json = '{}' ], place) {
    const words = [ 'call', tool, json.startsWith('--') ? '{}' : json ];
    const {error} =
        JSON.parse(spawnSync(playscope, words, {env : sandbox.env, cwd : sandbox.home, encoding : 'utf8'}).stdout);
    assert.ok(!/^(invalid_request|invalid_arguments|tool_.*|bridge_stopped)$/.test(error?.code),
              `${place}: ${tool}: ${error?.message}`);
}

export function assertIsShell(script, place) {
    assert.doesNotThrow(() => execFileSync('bash', [ '-n' ], {input : script, stdio : 'pipe'}), place);
}
