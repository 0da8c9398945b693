import QrScanner from "./qr-scanner.min.js";

window.scan = async (picture) =>
  (await QrScanner.scanImage(picture, { returnDetailedScanResult: true })).data;
