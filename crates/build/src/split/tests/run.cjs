// Takes a module, its later half and steps. A step calls an export, or is "load". Prints what the app says.
const [first, later, ...steps] = process.argv.slice(1);
const compile = (file) => new WebAssembly.Module(require("fs").readFileSync(file));
const host = {
  say: (at, length) => console.log(Buffer.from(app.memory.buffer, at, length).toString()),
  say_number: (number) => console.log(number < 1000 ? `${number}` : number.toString(16).slice(0, 3)),
};
const app = new WebAssembly.Instance(compile(first), { host }).exports;
for (const step of steps) {
  try {
    if (step === "load") new WebAssembly.Instance(compile(later), { app });
    else app[step]();
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    console.log("trap");
  }
}
