import { render } from 'preact';
import { enableSoundOnFirstGesture } from './audio/sound.ts';
import { App } from './shell/app.tsx';
import { keepInterfaceScaled } from './ui/scale.ts';
import './ui/base.css';

keepInterfaceScaled();
enableSoundOnFirstGesture();
render(<App />, document.getElementById('app')!);
