package art

import (
	"encoding/binary"
	"errors"
)

const (
	patchHeader = 8
	postHeader  = 3 // the row, the length and a byte of padding
	endOfColumn = 0xff
)

var errNotPicture = errors.New("not a picture in Doom's format or a PNG")

func decodePicture(data []byte, palette *Palette) (*Picture, error) {
	if isPNG(data) {
		return decodePNG(data, palette)
	}
	return decodePatch(data)
}

// pictureSize reads no more than a picture's header.
func pictureSize(data []byte) (width, height int, err error) {
	if isPNG(data) {
		return pngSize(data)
	}
	return patchSize(data)
}

func patchSize(data []byte) (width, height int, err error) {
	if len(data) < patchHeader {
		return 0, 0, errNotPicture
	}
	width, height = short(data), short(data[2:])
	if width < 0 || height < 0 || len(data) < patchHeader+4*width {
		return 0, 0, errNotPicture
	}
	for x := range width {
		if start := long(data[patchHeader+4*x:]); start < patchHeader || start >= len(data) {
			return 0, 0, errNotPicture
		}
	}
	return width, height, checkSize(max(width, 1), max(height, 1))
}

// decodePatch reads Doom's own picture format (patch_t). One of no size, as
// people make to hide something, becomes one clear pixel.
func decodePatch(data []byte) (*Picture, error) {
	width, height, err := patchSize(data)
	if err != nil {
		return nil, err
	}
	c := newCanvas(max(width, 1), max(height, 1))
	c.Left, c.Top = short(data[4:]), short(data[6:])
	for x := range c.Width {
		if width > 0 && height > 0 {
			paintPosts(c, data[long(data[patchHeader+4*x:]):])
		}
		c.nextColumn()
	}
	return c.Picture, nil
}

// paintPosts draws one column's stretches of pixels, as far as the data goes.
func paintPosts(c *canvas, posts []byte) {
	// No true column is longer than this, and a false one must not run on through the lump.
	posts = posts[:min(len(posts), (postHeader+2)*c.Height+2*endOfColumn)]
	top := -1
	for len(posts) > postHeader && posts[0] != endOfColumn {
		// A row that does not advance counts from the last one: so patches pass 254 rows.
		if row := int(posts[0]); row <= top {
			top += row
		} else {
			top = row
		}
		end := min(postHeader+int(posts[1]), len(posts))
		c.paint(top, posts[postHeader:end])
		posts = posts[min(end+1, len(posts)):]
	}
}

func short(data []byte) int { return int(int16(binary.LittleEndian.Uint16(data))) }

func long(data []byte) int { return int(int32(binary.LittleEndian.Uint32(data))) }
