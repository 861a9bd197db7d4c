import '@computer-exec/replay/base.css';
import './ui/ui.css';
import { createRoot } from 'react-dom/client';
import { PAGE_TITLE } from '../shared/protocol.ts';
import { App } from './app.tsx';

document.title = PAGE_TITLE;
const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
