import playerloop from 'playerloop/vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({ plugins: [playerloop()], test: { include: ['src/*.check.ts'] } });
