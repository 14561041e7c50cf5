import { useEffect, useReducer } from 'react';
import { decodedImage, loadImage } from '../run/images';
import { useSurroundings } from '../surroundings';

/** Until the image is here, or if it cannot be drawn, its alternative text stands in for it. */
export function Picture({ hash, alt }: { hash: string; alt: string }) {
  const { fetchImage } = useSurroundings();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const image = decodedImage(hash);
  useEffect(() => {
    if (image || !fetchImage) return undefined;
    const load = () => void loadImage(hash, fetchImage).then(redraw, () => {});
    load();
    addEventListener('online', load);
    return () => removeEventListener('online', load);
  }, [hash, image, fetchImage]);
  if (!image) return <span className="p-picture p-picture-absent">{alt}</span>;
  return (
    <img
      className="p-picture"
      src={image.src}
      alt={alt}
      width={image.naturalWidth || undefined}
      height={image.naturalHeight || undefined}
      decoding="sync"
    />
  );
}
