// Usage: node read_export.mjs FORMAT FILE
// Reads an export with its format's own schema or reader, and prints a JSON array: its distinct call stacks or rows.

import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';

const [format, file] = process.argv.slice(2);
const text = readFileSync(file, 'utf8');

async function readChrome() {
    const {analyzeEvents} = await import('@paulirish/trace_engine/analyze-trace.mjs');
    const {parsedTrace} = await analyzeEvents(JSON.parse(text).traceEvents);
    const stacks = new Set();
    const walk = (node, above) => {
        stacks.add(`${above}/${node.entry.name}`);
        node.children.forEach(child => walk(child, `${above}/${node.entry.name}`));
    };
    for (const {threads} of parsedTrace.data.Renderer.processes.values())
        threads.forEach(thread => thread.tree?.roots.forEach(root => walk(root, thread.name)));
    return [...stacks ];
}

async function readSpeedscope() {
    const {Ajv} = await import('ajv');
    const schema = new URL('node_modules/speedscope/dist/release/file-format-schema.json', import.meta.url);
    const validate = new Ajv({strict : false}).compile(JSON.parse(readFileSync(schema, 'utf8')));
    const document = JSON.parse(text);
    assert(validate(document), JSON.stringify(validate.errors));

    // What the schema cannot say, and speedscope insists on.
    const stacks = new Set();
    for (const {name, events, startValue, endValue} of document.profiles) {
        const open = [];
        let latest = startValue;
        for (const {type, frame, at} of events) {
            assert(at >= latest && at <= endValue);
            latest = at;
            if (type === 'O')
                open.push(frame);
            else
                assert.equal(open.pop(), frame);
            stacks.add([ name, ...open.map(each => document.shared.frames[each].name) ].join('/'));
        }
        assert.equal(open.length, 0);
    }
    return [...stacks ];
}

async function readCsv() {
    const {parse} = await import('csv-parse/sync');
    return parse(text, {columns : true});
}

const read = {
    chrome : readChrome,
    speedscope : readSpeedscope
}[format] ?? readCsv;
console.log(JSON.stringify(await read()));
