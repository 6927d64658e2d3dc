/** Settles once the picture is decoded, and so can be drawn at once. */
export async function loadImage(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = url;
  await image.decode();
  return image;
}

/** Settles once the page as it now stands is on the screen, with its pictures. */
export async function screenShown(): Promise<void> {
  await Promise.allSettled([...document.images].map((image) => image.decode()));
  // One frame draws the pictures, and by the next it is on the screen.
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  await new Promise((go) => setTimeout(go));
}
