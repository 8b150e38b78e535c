// The pit's two sounds, which are made here and need no file.

const PRIZE_HZ = [523, 659, 784, 1047];
const ALARM_HZ = [880, 622, 880, 622];
const NOTE_S = 0.18;

let audio = null;

export const maySound = () => audio?.state === "running" || navigator.userActivation?.hasBeenActive;

export function chime(isPrize) {
  if (audio && !maySound()) return;
  // Notes that were held back would all sound at the first touch, long after their cause.
  if (audio?.state === "suspended") audio.close();
  if (audio?.state !== "running") audio = new AudioContext();
  (isPrize ? PRIZE_HZ : ALARM_HZ).forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_S;
    const end = start + 2 * NOTE_S;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const level = new GainNode(audio);
    level.gain.setValueAtTime(0.4, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  });
}
