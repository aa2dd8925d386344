// Runs one request at a time for js_context.cpp, which calls the functions that this returns.

const kMaxLogBytes = 8000;

let timers = new Map();
let lastTimer = 0;
let logs = [];
let logBytes = 0;
let lostLogs = 0;
/** {result} or {error}, once the request has ended. */
let outcome;
let runs = 0;
let domainGeneration;

function addTimer(callback, delay, args, repeats) {
    if (typeof callback !== "function")
        throw new TypeError("A timer takes a function.");
    const interval = Math.max(Number(delay) || 0, 0);
    timers.set(++lastTimer, { callback, args, due: host.now() + interval, interval: repeats ? Math.max(interval, 1) : 0 });
    return lastTimer;
}

globalThis.setTimeout = (callback, delay, ...args) => addTimer(callback, delay, args, false);
globalThis.setInterval = (callback, delay, ...args) => addTimer(callback, delay, args, true);
globalThis.clearTimeout = globalThis.clearInterval = id => { timers.delete(id); };
globalThis.queueMicrotask = callback => { Promise.resolve().then(callback); };

/** What JSON lacks travels as it does in every other tool's result. */
function jsonOf(value) {
    return stringify(value, (key, each) => {
        if (typeof each === "bigint")
            return each >= -(2n ** 53n) && each <= 2n ** 53n ? Number(each) : String(each);
        if (typeof each === "number" && !Number.isFinite(each))
            return String(each);
        if (typeof each === "string")
            return each.toWellFormed();
        if (records.has(each))
            return each.toJSON();
        if (each instanceof Error)
            return String(each);
        return each instanceof Set || each instanceof Map ? [...each] : each;
    });
}

function textOf(value) {
    if (typeof value !== "object" || value === null || (!records.has(value) && value instanceof Error))
        return String(value);
    try {
        return jsonOf(value);
    } catch (error) {
        return `[${error.message}]`;
    }
}

function addLog(level, text) {
    if (logBytes >= kMaxLogBytes) {
        ++lostLogs;
        return;
    }
    text = (text.length > 2000 ? text.slice(0, 2000) + "…" : text).toWellFormed();
    logBytes += encodeURIComponent(text).replace(/%../g, "_").length + 32;
    logs.push({ level, text });
}

globalThis.console = Object.fromEntries(["log", "info", "debug", "warn", "error", "trace"].map(level => [
    level, (...values) => addLog(level, logBytes < kMaxLogBytes ? values.map(textOf).join(" ") : "")]));
console.assert = (condition, ...values) => condition ? undefined : console.error("Assertion failed", ...values);

/** The places in the script's own code, innermost first. */
function placesIn(stack, request) {
    const places = [];
    for (const line of String(stack ?? "").split("\n")) {
        const [, file, row] = /^\s*at (?:[^(]* \()?(.*?):(\d+)(?::\d+)?\)?$/.exec(line) ?? [];
        if (file !== undefined && file !== host.preludeName) {
            // The wrapper's last line is not the script's.
            const number = file === request.chunk ? Math.min(row, request.code.split("\n").length) : row;
            places.push(file === "script" ? `line ${number}` : `${file}:${number}`);
        }
    }
    return [...new Set(places)].slice(0, 6);
}

function reportOf(error, request) {
    // With no memory left, QuickJS cannot even make the error.
    const isError = !records.has(error) && error instanceof Error;
    const code = errorCodes.get(error);
    let message = code ? error.message : isError || error === null ? String(error) : `Uncaught ${textOf(error)}`;
    if (isError && error instanceof TypeError && lastMiss)
        message += `. ${lastMiss}`;
    return { code, message: message.slice(0, 6000).toWellFormed(), places: placesIn(isError ? error.stack : "", request) };
}

/** The value comes in an array, so that no promise takes it for one of its own. */
async function evaluate({ code, mode, chunk }) {
    if (mode === "console")
        return [await (await host.evaluate(code, chunk, true)).value];
    // On the script's first line, so that line numbers are its own.
    const body = mode === "expression" ? `return (${code.replace(/[\s;]+$/, "")}\n)` : `${code}\n`;
    return [await host.evaluate(`(async function(){${body}})`, chunk, false)()];
}

const requests = {
    async eval(request) {
        const [value] = await evaluate(request);
        return { kind: typeof value, json: jsonOf(value) };
    },

    async module({ path, name, arguments: args, context }) {
        const exported = (await import(`/${path}`))[name];
        if (typeof exported !== "function")
            throw new Error(`${path} exports no function '${name}'.`);
        const value = await exported(stringify(args), stringify(context));
        return { json: typeof value === "string" ? value.toWellFormed() : jsonOf(value) };
    },

    async providers() {
        return { json: findClass("Playscope.Extensions.ProviderHost")?.Listing };
    },

    async provider({ name, arguments: args, context }) {
        const providers = findClass("Playscope.Extensions.ProviderHost");
        return { json: await providers.Run(name, stringify(args), context.endpointKind, context.endpointId) };
    },

    /** Follows the names before the last dot. It runs getters, and never a method. */
    async complete({ code }) {
        const [, chain, typed] = /((?:[A-Za-z_$][\w$]*\.)*)([\w$]*)$/.exec(code);
        const start = code.length - typed.length;
        let names = [];
        if (code[start - chain.length - 1] !== ".") {
            try {
                names = namesOf(chain ? host.evaluate(chain.slice(0, -1), "completion", false) : globalThis);
            } catch {
                names = [];
            }
        }
        const fitting = names.filter(name => name.toLowerCase().startsWith(typed.toLowerCase()) && /^[\w$]+$/.test(name));
        return { json: stringify({ prefix: typed, names: [...new Set(fitting)].sort().slice(0, 500) }) };
    },
};

function namesOf(value) {
    const record = records.get(value);
    if (record?.form === "namespace")
        return send(() => ({ op: "names", prefix: record.path && record.path + "." })).value;
    if (record?.form === "c" && record.type.options)
        return record.type.options.map(([name]) => name);
    if (record)
        return send(() => ({ op: "members", on: encode(value) })).value;
    const names = [];
    for (let each = Object(value); each && each !== Object.prototype; each = Object.getPrototypeOf(each))
        names.push(...Object.getOwnPropertyNames(each).filter(name => !isIndex(name)));
    return names;
}

let running;
/** The promises that were rejected, and that nothing has handled yet. */
const unhandled = new Map();

return {
    start(text) {
        const request = running = parse(text);
        const run = ++runs;
        if (request.domainGeneration !== domainGeneration)
            forgetGame();
        domainGeneration = request.domainGeneration;
        [outcome, logs, logBytes, lostLogs, lastMiss] = [undefined, [], 0, 0, ""];
        const end = ending => { outcome ??= run === runs ? ending : undefined; };
        requests[request.kind](request).then(result => end({ result }), error => end({ error: reportOf(error, request) }));
    },

    /** Runs the timer that is due. Gives how long nothing will happen, in milliseconds, or -1 at the end. */
    step() {
        if (outcome)
            return -1;
        let first;
        for (const entry of timers) {
            if (!first || entry[1].due < first[1].due)
                first = entry;
        }
        if (!first) {
            const [cause] = unhandled.values();
            outcome = { error: unhandled.size ? reportOf(cause, running)
                                              : { message: "The script awaits a promise that nothing will settle.", places: [] } };
            return -1;
        }
        forgetFields();
        const [id, timer] = first;
        const wait = timer.due - host.now();
        if (wait > 0)
            return wait;
        if (timer.interval)
            timer.due = host.now() + timer.interval;
        else
            timers.delete(id);
        try {
            timer.callback(...timer.args);
        } catch (error) {
            outcome = { error: reportOf(error, running) };
        }
        return 0;
    },

    trackRejection(promise, reason, isHandled) {
        if (isHandled)
            unhandled.delete(promise);
        else if (unhandled.size < 100)
            unhandled.set(promise, reason);
    },

    /** For an error that no handler could catch. */
    fail(error) { outcome ??= { error: reportOf(error, running) }; },

    finish() {
        for (const reason of outcome?.result ? unhandled.values() : []) {
            const { message, places } = reportOf(reason, running);
            addLog("error", `A promise that nothing awaited failed${places.length ? " at " + places[0] : ""}: ${message}`);
        }
        if (timers.size && outcome?.result)
            addLog("warn", `${timers.size} timer(s) never ran: nothing runs after a script's end. Await them.`);
        if (!logs.length && outcome?.result?.kind === "undefined" && running.mode === "script" && !/\breturn\b/.test(running.code))
            addLog("info", "The script has no 'return', so it gave no value. Add one, or use the mode 'expression'.");
        if (lostLogs)
            logs.push({ level: "warn", text: `${lostLogs} more line(s) were left out.` });
        timers = new Map();
        unhandled.clear();
        forgetFields();
        visited = undefined;
        return stringify({ ...outcome, logs, epoch, dropped: sweep() });
    },
};
