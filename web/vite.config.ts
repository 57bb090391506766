import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the server place the client under any path prefix.
  base: './',
  plugins: [react()],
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
