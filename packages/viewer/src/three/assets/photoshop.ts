import { readPsd } from 'ag-psd';
import { DataTexture } from 'three';

/** The flattened picture that a Photoshop file keeps after its layers. */
export function readPhotoshop(file: ArrayBuffer): DataTexture {
  const options = { skipLayerImageData: true, skipThumbnail: true, skipLinkedFilesData: true, useImageData: true };
  const { imageData, width, height } = readPsd(file, options);
  if (imageData?.data.BYTES_PER_ELEMENT !== 1) throw new Error('It has more than 8 bits for each channel');
  return Object.assign(new DataTexture(imageData.data, width, height), { flipY: true });
}
