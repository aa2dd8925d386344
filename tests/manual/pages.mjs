// Reads the manual's Markdown. README.md in this folder describes the `<!-- test: … -->` marks.

import assert from 'node:assert/strict';
import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

const kMarkOrFence = /^ *<!-- test: ([^]*?)\s*-->$|^( *)```(.*)\n([^]*?)^ *```$/gm;

/** The blocks in order, each with the marks straight before it. A hidden step is a block of the language `hidden`. */
function blocksOf(path, text) {
    const blocks = [];
    let marks = [];
    let end = 0;
    for (const {0 : whole, 1 : mark, 2 : indent, 3 : language, 4 : body, index} of text.matchAll(kMarkOrFence)) {
        const place = `${path}:${text.slice(0, index).split('\n').length}`;
        const followsProse = text.slice(end, index).trim() !== '';
        assert.ok(marks.length === 0 || !followsProse, `${place}: an earlier mark stands before no block`);
        end = index + whole.length;
        if (mark?.startsWith('hidden\n')) {
            blocks.push({place, language : 'hidden', code : mark.slice('hidden\n'.length), marks : []});
        } else if (mark) {
            marks.push(mark);
        } else {
            blocks.push(
                {place, language, code : body.replaceAll(new RegExp(`^${indent}`, 'gm'), ''), marks, followsProse});
            marks = [];
        }
    }
    assert.deepEqual(marks, [], `${path}: the last mark stands before no block`);
    return blocks;
}

/** `path` starts at the repository's root. */
export function parsePage(path, text) {
    return {
        path,
        blocks : blocksOf(path, text),
        prose : text.replaceAll(kMarkOrFence, ''),
        isWalkThrough : path === 'README.md' || path.startsWith('docs/jobs/'),
    };
}

export const pages = [ 'README.md', ...readdirSync(join(root, 'docs'), {recursive : true}).map(name => `docs/${name}`) ]
                         .filter(path => path.endsWith('.md'))
                         .sort()
                         .map(path => parsePage(path, readFileSync(join(root, path), 'utf8')));

export const pageAt = path => pages.find(page => page.path === path);

/** The match of the first of a block's marks that fits. */
export const markOf = (block, pattern) => block.marks.map(mark => mark.match(pattern)).find(Boolean);
