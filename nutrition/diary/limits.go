package diary

// MaxFileBytes is the size of the largest file that Read takes or Export gives.
const MaxFileBytes = 10 << 20

// The limits that members are told of.
const (
	maxUnpackedBytes = 100 << 20
	maxRows          = 100_000
)

// Limits that no diary comes near. They bound the time and memory that a small
// file can ask for.
const (
	maxArchiveEntries = 10_000
	maxSheets         = 200
	maxLines          = 2_000_000 // empty ones included
	maxColumns        = 256       // those further right are not read
	maxLineBytes      = 1 << 20   // also of one XML tag or text
	maxTextBytes      = 40 << 20  // held at once
	maxTitleRows      = 50
)

// A budget counts what one file has used, over all its sheets.
type budget struct {
	unpacked, sheets, lines, rows, text quota
}

func newBudget() budget {
	return budget{
		unpacked: quota{maxUnpackedBytes, errUnpacksTooLarge},
		sheets:   quota{maxSheets, errTooManySheets},
		lines:    quota{maxLines, errTooManyRows},
		rows:     quota{maxRows, errTooManyRows},
		text:     quota{maxTextBytes, errTooMuchText},
	}
}

type quota struct {
	left     int
	exceeded refusal
}

func (q *quota) spend(n int) error {
	if q.left -= n; q.left < 0 {
		return q.exceeded
	}
	return nil
}
