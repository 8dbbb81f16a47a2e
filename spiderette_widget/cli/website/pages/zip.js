// A zip file, from the browser's own gzip: that holds the same deflated data, checksum and size.

const [GZIP_HEAD, GZIP_TAIL] = [10, 8];
const [VERSION, UTF8_NAMES, DEFLATED] = [20, 0x800, 8];

/** @type {(...numbers: number[]) => Uint16Array<ArrayBuffer>} */
const shorts = (...numbers) => Uint16Array.from(numbers);
/** @type {(...numbers: number[]) => Uint32Array<ArrayBuffer>} */
const longs = (...numbers) => Uint32Array.from(numbers);

/** @param {[path: string, contents: BlobPart][]} files */
export async function zip(files) {
  const now = new Date();
  const time = (now.getHours() << 11) | (now.getMinutes() << 5);
  const date = ((now.getFullYear() - 1980) << 9) | ((now.getMonth() + 1) << 5) | now.getDate();
  const [entries, index] = /** @type {Blob[][]} */ ([[], []]);
  let offset = 0;
  for (const [path, contents] of files) {
    const stream = new Blob([contents]).stream().pipeThrough(new CompressionStream("gzip"));
    const gzip = await new Response(stream).arrayBuffer();
    const data = gzip.slice(GZIP_HEAD, -GZIP_TAIL);
    const [checksum, size] = new Uint32Array(gzip.slice(-GZIP_TAIL));
    const name = new TextEncoder().encode(path);
    const facts = [
      shorts(VERSION, UTF8_NAMES, DEFLATED, time, date),
      longs(checksum, data.byteLength, size),
      shorts(name.length, 0),
    ];
    const entry = new Blob(["PK\x03\x04", ...facts, name, data]);
    entries.push(entry);
    index.push(
      new Blob(["PK\x01\x02", shorts(VERSION), ...facts, shorts(0, 0, 0), longs(0, offset), name]),
    );
    offset += entry.size;
  }
  const counts = shorts(0, 0, files.length, files.length);
  const end = ["PK\x05\x06", counts, longs(new Blob(index).size, offset), shorts(0)];
  return new Blob([...entries, ...index, ...end], { type: "application/zip" });
}
