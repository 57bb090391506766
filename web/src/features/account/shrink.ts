const UPLOAD_LIMIT = 2 << 20;
const SIDE_LIMIT = 4096;
/** Twice what the server keeps, so that its own scaling has detail to work with. */
const SIDE = 1024;

/** A photo that is too large to upload, cropped and scaled down. Anything else is left for the server to judge. */
export async function shrink(file: File): Promise<Blob> {
  // This turns the picture upright, too.
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return file;
  const { width, height } = picture;
  if (file.size <= UPLOAD_LIMIT && Math.max(width, height) <= SIDE_LIMIT) return file;

  const side = Math.min(width, height);
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = Math.min(side, SIDE);
  const context = canvas.getContext('2d');
  if (!context) return file;
  context.fillStyle = 'white';
  context.fillRect(0, 0, SIDE, SIDE);
  context.imageSmoothingQuality = 'high';
  context.drawImage(
    picture,
    (width - side) / 2,
    (height - side) / 2,
    side,
    side,
    0,
    0,
    canvas.width,
    canvas.height,
  );
  return new Promise((done) => canvas.toBlob((blob) => done(blob ?? file), 'image/jpeg', 0.92));
}
