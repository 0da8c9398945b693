// Runs before a voice chat is joined. It gives a page a microphone that hums, and ears.

window.voices = { microphones: [], connections: [] };
{
  // Fine enough to tell tones apart, and a third of a second long.
  const SAMPLES = 16384;
  const SILENT_DECIBELS = -55;
  const ears = new WeakMap();
  let context, loudness;
  const audio = () => (context ??= new AudioContext());

  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(options) {
      super(options);
      voices.connections.push(this);
    }
  };

  /** With no pitch, the microphone is refused. A `lively` one wavers, as speech does. */
  voices.hum = (hertz, lively) => {
    navigator.mediaDevices.getUserMedia = async () => {
      if (!hertz) throw new DOMException("Permission denied", "NotAllowedError");
      const type = lively ? "sawtooth" : "sine";
      const tone = new OscillatorNode(audio(), { frequency: hertz, type });
      const output = new MediaStreamAudioDestinationNode(audio(), { channelCount: 1 });
      loudness = new GainNode(audio(), { gain: 0.3 });
      tone.connect(loudness).connect(output);
      tone.start();
      if (lively) {
        const waver = new OscillatorNode(audio(), { frequency: 3 });
        waver.connect(new GainNode(audio(), { gain: hertz / 3 })).connect(tone.frequency);
        waver.start();
      }
      voices.microphones.push(...output.stream.getTracks());
      return output.stream;
    };
  };

  voices.speak = (on) => void (loudness.gain.value = on ? 0.3 : 0);

  /** The pitch and the volume of each element that is making a sound. */
  voices.heard = () =>
    [...document.querySelectorAll("audio")].flatMap(({ srcObject, paused, muted, volume }) => {
      if (!srcObject || paused || muted || !volume) return [];
      if (!ears.has(srcObject)) {
        const ear = new AnalyserNode(audio(), { fftSize: SAMPLES, smoothingTimeConstant: 0 });
        const source = audio().createMediaStreamSource(srcObject);
        source.connect(ear);
        ears.set(srcObject, { ear, source });
      }
      const levels = new Float32Array(SAMPLES / 2);
      ears.get(srcObject).ear.getFloatFrequencyData(levels);
      const peak = Math.max(...levels);
      const hertz = (levels.indexOf(peak) * audio().sampleRate) / SAMPLES;
      return peak > SILENT_DECIBELS ? [[hertz, volume]] : [];
    });

  /** The open connections that carry sound. The room's own carry none. */
  voices.lines = () =>
    voices.connections.filter((it) => it.signalingState !== "closed" && it.getReceivers().length);

  voices.stats = async (type) => {
    const reports = await Promise.all(voices.lines().map((line) => line.getStats()));
    return reports.flatMap((report) => [...report.values()]).filter((it) => it.type === type);
  };
}
