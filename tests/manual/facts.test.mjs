// The manual's links, and the tables that restate the source.

import assert from 'node:assert/strict';
import {existsSync, readdirSync, readFileSync} from 'node:fs';
import {basename, dirname, join} from 'node:path';
import {it} from 'node:test';

import {pageAt, pages, parsePage, root} from './pages.mjs';

function linksOf(page) {
    const text = page.prose.replaceAll(/`[^`]*`/g, 'code');
    return [...text.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g) ].map(
        ([ link, path, anchor ]) => ({link, path : path ? join(dirname(page.path), path) : page.path, anchor}));
}

/** As GitHub makes them. */
const anchorsOf =
    path => [...parsePage(path, readFileSync(join(root, path), 'utf8')).prose.matchAll(/^#+ (.*)$/gm)].map(
        ([, heading ]) => heading.toLowerCase().replaceAll(/[^\p{L}\p{N}_ -]/gu, '').replaceAll(' ', '-'));

it('every link leads somewhere', () => {
    const leadsSomewhere = ({path, anchor}) =>
        existsSync(join(root, path)) && (!anchor || anchorsOf(path).includes(anchor));
    assert.deepEqual(
        pages.flatMap(page =>
                          linksOf(page).filter(link => !leadsSomewhere(link)).map(({link}) => `${page.path}: ${link}`)),
        []);
});

it('the index leads to every page', () => {
    const listed = [ 'docs/README.md', 'docs/moving.md' ].flatMap(path => linksOf(pageAt(path))).map(link => link.path);
    assert.deepEqual(pages.map(page => page.path).filter(path => !listed.includes(path)), [ 'docs/README.md' ]);
});

const sources = [ 'agent-dll', 'gateway', 'protocol' ].flatMap(
    folder => readdirSync(join(root, folder), {recursive : true}).map(name => join(root, folder, name)));

const kSeconds = {
    microseconds : 1e-6,
    milliseconds : 1e-3,
    seconds : 1,
    minutes : 60,
    h : 3600,
    hours : 3600,
    days : 86_400
};

/** The ways in which a page may write the constant `name` of the header or source file `stem`. */
function spellingsOf(stem, name) {
    const declaration = new RegExp(`^.*\\w ${name}(?: = (.*)|\\{(.*)\\});`, 'm');
    const found = [ `${stem}.h`, `${stem}.cpp` ]
                      .flatMap(file => sources.filter(path => basename(path) === file))
                      .map(path => readFileSync(path, 'utf8').match(declaration))
                      .filter(Boolean);
    assert.ok(found.length > 0, `docs/limits.md: ${stem} does not declare ${name}`);
    const [line, assigned, braced] = found[0];
    const arithmetic = (assigned ?? braced).replaceAll(/std::[\w:]+|['{}()]|h$/g, '');
    assert.match(arithmetic, /^[\d <*]+$/, line);
    const value = Function(`return ${arithmetic}`)();
    const unit = line.match(/.*chrono::(\w+)/)?.[1] ?? line.match(/\d(h);/)?.[1];
    const scaled = (amount, units) =>
        Object.entries(units).map(([ word, size ]) => `${+ (amount / size).toFixed(6)} ${word}`);
    if (unit)
        return scaled(value * kSeconds[unit], {ms : 1e-3, s : 1, minutes : 60, hour : 3600, days : 86_400});
    return /Bytes|Memory|Stack(?!Units)/.test(name) ? scaled(value, {KiB : 2 ** 10, MiB : 2 ** 20, GiB : 2 ** 30})
                                                    : [ value.toLocaleString('en') ];
}

it('each limit is that of the source', () => {
    const tables = pageAt('docs/limits.md').prose.split('| What | Limit |\n|---|---|\n').slice(1);
    const rows = tables.flatMap(table => table.split('\n\n')[0].split('\n'));
    assert.ok(rows.length > 0);
    for (const row of rows) {
        const [, text, stem, names] =
            row.match(/\| ([^|]*)<!-- (\w+) (.+) --> \|$/) ?? assert.fail(`No constant: ${row}`);
        for (const spellings of names.split(' ').map(name => spellingsOf(stem, name))) {
            assert.ok(spellings.some(each => new RegExp(`(?<![\\d,])${each}(?!,?\\d)\\b`).test(text)),
                      `${row}\nshould have one of: ${spellings.join('; ')}`);
        }
    }
});

it('the pages on moving have every alias, with its tool', () => {
    const text = [ 'puerts-unity-mcp', 'xuunity' ].map(name => pageAt(`docs/moving/${name}.md`).prose).join('');
    const source = readFileSync(sources.find(path => path.endsWith('protocol/tools/aliases.cpp')), 'utf8');
    const aliases = [...source.matchAll(/^ {8}\{"([\w.-]+)"(?:,\s+"(\w+)"|\})/gm) ];
    assert.ok(aliases.length > 100);
    for (const [, alias, tool] of aliases.filter(([, alias, tool ]) => alias !== tool)) {
        const row = text.split('\n').findLast(line => line.startsWith('|') && line.includes(`\`${alias}\``));
        assert.ok(tool ? row?.endsWith(`| \`${tool}\` |`) : row && !row.startsWith('| `'), `${alias}: ${row}`);
    }
});
