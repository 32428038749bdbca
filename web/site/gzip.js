// Gzips standard input. libdeflate's best level is 5% smaller than Go's or zlib's.
import { buffer } from "node:stream/consumers";
import { gzip } from "libdeflate";

process.stdout.write(gzip(await buffer(process.stdin), 12));
