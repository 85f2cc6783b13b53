// node locked.mjs ROOT FUNCTION: runs a function of workout.py in MicroPython, heap locked.
import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [root, name] = process.argv.slice(2);
const build = "tools/node/node_modules/@micropython/micropython-webassembly-pyscript";
const { loadMicroPython } = await import(pathToFileURL(`${root}/${build}/micropython.mjs`));
const python = await loadMicroPython();

const engine = "/ishido_retro/engine";
const sources = readdirSync(root + engine, { recursive: true }).filter((file) => file.endsWith(".py"));
python.FS.mkdirTree(`${engine}/computer`);
for (const file of sources) {
  python.FS.writeFile(`${engine}/${file}`, readFileSync(`${root}${engine}/${file}`));
}
python.FS.writeFile("/workout.py", readFileSync(`${root}/tests/system/workout.py`));
python.runPython(`
import micropython, workout

def locked(work):
    micropython.heap_lock()
    try:
        work()
    except MemoryError:
        return False
    finally:
        micropython.heap_unlock()
    return True

print(list(workout.log) if locked(workout.${name}) else '"MemoryError"')
`);
