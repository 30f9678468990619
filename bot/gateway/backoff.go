package gateway

import (
	"context"
	"math/rand/v2"
	"time"
)

// A backoff gives waits that double from first up to most. Each is cut by up
// to half at random, so that bots which failed together do not return together.
type backoff struct {
	first, most time.Duration
	last        time.Duration
}

func (b *backoff) next() time.Duration {
	b.last = min(max(b.first, 2*b.last), b.most)
	return b.last - rand.N(b.last/2)
}

func (b *backoff) reset() { b.last = 0 }

// sleep reports whether the whole wait passed before ctx ended.
func sleep(ctx context.Context, wait time.Duration) bool {
	select {
	case <-time.After(wait):
		return true
	case <-ctx.Done():
		return false
	}
}
