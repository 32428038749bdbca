package shrink

// A packer refills an area of memory with fewer pieces, each of them once.
type packer struct {
	from, to []byte
	offsets  map[string]uint32
}

// add returns a piece's new offset.
func (p *packer) add(piece []byte) uint32 {
	offset, known := p.offsets[string(piece)]
	if !known {
		offset = uint32(len(p.to))
		p.offsets[string(piece)] = offset
		p.to = append(p.to, piece...)
	}
	return offset
}

func (p *packer) putBack() { clear(p.from[copy(p.from, p.to):]) }
