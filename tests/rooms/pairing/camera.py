"""What Chromium's fake camera sees: a video file of one frame, repainted while it plays."""

from base64 import b64decode, b64encode

WIDTH, HEIGHT = 640, 480
_HEADER = f"YUV4MPEG2 W{WIDTH} H{HEIGHT} F5:1 Ip A1:1 C420jpeg\nFRAME\n".encode()
_GREY = b"\x80"

# A little askew and short of filling the frame, as a phone is held.
_PHOTOGRAPH = """async ([png, width, height]) => {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  pen.translate(width / 2, height / 2);
  pen.rotate(0.06);
  pen.imageSmoothingQuality = "high";
  const side = 0.8 * height;
  pen.drawImage(picture, -side / 2, -side / 2, side, side);
  const greens = pen.getImageData(0, 0, width, height).data.filter((_, at) => at % 4 === 1);
  return btoa(Array.from(greens, (green) => String.fromCharCode(green)).join(""));
}"""


class Camera:
    def __init__(self, path):
        self._path = path
        path.write_bytes(_HEADER + _GREY * (WIDTH * HEIGHT * 3 // 2))
        self.arguments = [
            "--use-fake-device-for-media-stream",
            f"--use-file-for-fake-video-capture={path}",
        ]

    def point_at(self, element):
        png = b64encode(element.screenshot()).decode()
        self._paint(b64decode(element.page.evaluate(_PHOTOGRAPH, [png, WIDTH, HEIGHT])))

    def look_away(self):
        self._paint(_GREY * (WIDTH * HEIGHT))

    def _paint(self, brightness):
        with self._path.open("r+b") as video:
            video.seek(len(_HEADER))
            video.write(brightness)
