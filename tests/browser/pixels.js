/** The pixels of an image file. */
export const pixels = (page, file, type) =>
  page.evaluate(
    async ([bytes, type]) => {
      const image = new Image();
      image.src = URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type }));
      await image.decode();
      const side = 360;
      const canvas = new OffscreenCanvas(side, side).getContext("2d");
      canvas.drawImage(image, 0, 0, side, side);
      return { side, width: image.width, data: [...canvas.getImageData(0, 0, side, side).data] };
    },
    [[...file], type],
  );
