import './no-eval.ts';
import '@fontsource/cinzel/latin-700.css';
import '@fontsource/alegreya-sans/latin-400.css';
import '@fontsource/alegreya-sans/latin-400-italic.css';
import '@fontsource/alegreya-sans/latin-700.css';
import './styles/tokens.css';
import './styles/base.css';
import { createRoot } from 'react-dom/client';
import { sure } from '../engine/errors.ts';
import { App } from './app.tsx';
import { guardInput } from './parts/input-guard.ts';
import { watchForReleases } from './release.ts';
import { allowTranslation } from './translation.ts';

const root = sure(document.getElementById('root'));
allowTranslation(root);
guardInput();
if (import.meta.env.PROD) void watchForReleases();
createRoot(root).render(<App />);
