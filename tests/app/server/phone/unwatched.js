// Runs before the page does. Nobody watches or hears a test, and frames are most of what one costs.
// The page runs the same code, and is laid out and hit as before.
(() => {
  addEventListener("DOMContentLoaded", () => {
    document.body.style.opacity = "0";
  });

  // Ten frames a second, as on a slow phone.
  const later = setTimeout.bind(window);
  window.requestAnimationFrame = (draw) => later(() => draw(performance.now()), 100);
  window.cancelAnimationFrame = clearTimeout.bind(window);

  const { animate } = Element.prototype;
  Element.prototype.animate = function (stops, how) {
    const animation = animate.call(this, stops, how);
    animation.playbackRate = 20;
    return animation;
  };

  if (window.AudioContext)
    window.AudioContext = class extends AudioContext {
      constructor() {
        super({ latencyHint: "playback", sampleRate: 8000 });
      }
    };
})();
