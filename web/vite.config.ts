import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

/** Leaves `name.gz` beside each asset that is text, for the server to send as it is. */
const precompress: Plugin = {
  name: 'precompress',
  writeBundle({ dir = 'dist' }) {
    const assets = readdirSync(join(dir, 'assets')).map((name) => join(dir, 'assets', name));
    for (const path of assets.filter((path) => /\.(js|css|json|svg)$/.test(path)))
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
  },
};

export default defineConfig({
  // Relative addresses let the server place the client under any path prefix.
  base: './',
  plugins: [react(), precompress],
  // The content security policy allows no fonts in data: addresses.
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  // A service worker controls only the folder that it lies in, and keeps its address from one release to the next.
  worker: {
    rolldownOptions: {
      output: {
        entryFileNames: ({ facadeModuleId }) =>
          facadeModuleId?.includes('/phone/') ? 'worker.js' : 'assets/[name]-[hash].js',
      },
    },
  },
  server: {
    proxy: {
      // The Host header is kept, as the server checks each request's Origin against it.
      '/api': { target: process.env.PARLOR_DEV_SERVER ?? 'http://127.0.0.1:8000', ws: true },
    },
  },
});
