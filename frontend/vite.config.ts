import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  plugins: [react()],
  build: {
    outDir: "../oddville/server/static",
    emptyOutDir: true,
    assetsDir: "bundle",
    reportCompressedSize: false,
    license: { fileName: "licenses.md" },
    // Phaser alone is larger than the default warning; it loads after the interface.
    chunkSizeWarningLimit: 2000,
  },
});
