// The README and the job pages, run on the demo and on the Editor stand-in.

import assert from 'node:assert/strict';
import {describe, it} from 'node:test';

import {pages, parsePage} from './pages.mjs';
import {walkThrough} from './walk.mjs';

// Most of a page's time is spent waiting for a game.
describe('a reader can follow', {concurrency : 3}, () => {
    for (const page of pages.filter(each => each.isWalkThrough))
        it(page.path, () => walkThrough(page));
});

describe('a page fails for', () => {
    const fence = (language, code) => `\`\`\`${language}\n${code}\n\`\`\`\n`;
    for (const [fault, text, complaint] of [
             [ 'a command that fails', fence('sh', 'false | cat\ntrue'), /this block failed/ ],
             [ 'another status', `<!-- test: exits 1 -->\n${fence('sh', 'true')}`, /status was 0/ ],
             [ 'other output', fence('sh', 'echo one; echo two') + fence('text', 'two\none'), /the page shows\none/ ],
             [ 'a block of an unknown kind', fence('sh', 'true') + fence('python', 'pass'), /Mark it/ ],
    ])
        it(fault, () => assert.rejects(walkThrough(parsePage('page.md', text)), complaint));
});
