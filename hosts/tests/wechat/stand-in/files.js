// The file system, with the errors that WeChat documents.

export const USER_DATA_PATH = "wxfile://usr";
const MAX_BYTES = 200 << 20;

/** `client.userFiles` outlives the process. Its values are texts, and `null` for a folder. */
export function fileManager(client) {
  const { offend, localFiles, userFiles, quirks } = client;
  const fail = (call, cause) => {
    throw new Error(`${call}:fail ${cause}`);
  };
  const missing = (call, path) => fail(call, `no such file or directory, open ${path}`);
  const mayChange = (call, path) => {
    if (!path.startsWith(`${USER_DATA_PATH}/`)) offend(`cannot write ${path}`);
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (parent !== USER_DATA_PATH && userFiles[parent] !== null) missing(call, path);
    // From this change on, the process is as good as killed.
    if (quirks.fileChangesLeft !== undefined && quirks.fileChangesLeft-- <= 0) fail(call, "killed");
  };
  const store = (call, path, data, before) => {
    mayChange(call, path);
    const used = () => Object.values(userFiles).reduce((sum, text) => sum + (text?.length ?? 0), 0);
    if (quirks.storageFull || (typeof data === "string" && used() + data.length > MAX_BYTES))
      fail(call, "the maximum size of the file storage limit is exceeded");
    if (typeof data === "string") userFiles[path] = data;
    else localFiles[path] = Uint8Array.from([...before, ...new Uint8Array(data)]);
  };
  const calls = {
    readFileSync(path, encoding, position = 0, length = Number.POSITIVE_INFINITY) {
      if (encoding === "utf8") return userFiles[path] ?? missing("readFileSync", path);
      return (localFiles[path] ?? client.package.file(path).bytes).slice(position, position + length).buffer;
    },
    writeFileSync: (path, data) => store("writeFileSync", path, data, []),
    appendFileSync: (path, data) =>
      store("appendFileSync", path, data, localFiles[path] ?? missing("appendFileSync", path)),
    unlinkSync(path) {
      if (!(path in userFiles || path in localFiles)) missing("unlinkSync", path);
      mayChange("unlinkSync", path);
      delete localFiles[path];
      delete userFiles[path];
    },
    renameSync(from, to) {
      const files = [userFiles, localFiles].find((it) => from in it) ?? missing("renameSync", from);
      if (to in files) offend("it is not promised that renaming replaces a file");
      mayChange("renameSync", to);
      files[to] = files[from];
      delete files[from];
    },
    mkdirSync(path) {
      if (path in userFiles) fail("mkdirSync", `file already exists ${path}`);
      mayChange("mkdirSync", path);
      userFiles[path] = null;
    },
    readdirSync(path) {
      if (userFiles[path] !== null) missing("readdirSync", path);
      return Object.keys(userFiles).flatMap((it) => (it.startsWith(`${path}/`) ? it.slice(path.length + 1) : []));
    },
  };
  const guarded = ([name, call]) => [
    name,
    (path, ...values) =>
      quirks.storageThrows && path.startsWith(USER_DATA_PATH) ? fail(name, "permission denied") : call(path, ...values),
  ];
  return Object.fromEntries(Object.entries(calls).map(guarded));
}
