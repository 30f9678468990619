package gateway

import (
	"context"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/semaphore"
)

const (
	maxInFlight = 1024 // interactions being handled or answered
	maxRefusals = 256  // answers of "busy" on their way; beyond them there is no answer
	remembered  = 8192 // at least so many of the latest interactions are known again

	// At shutdown handlers get drainWork to finish. They are then cancelled,
	// and their replies, and at last the refusals, get drainReplies each.
	drainWork    = 5 * time.Second
	drainReplies = time.Second
)

// A desk admits interactions: each once, and only so many at a time.
type desk struct {
	responder          *responder
	inFlight, refusals *semaphore.Weighted

	work, replies             context.Context
	cancelWork, cancelReplies context.CancelFunc

	mu       sync.Mutex
	seen     recent
	draining bool
}

// newDesk takes only the values of ctx; drain and close end the desk's work.
func newDesk(ctx context.Context, responder *responder) *desk {
	d := &desk{
		responder: responder,
		inFlight:  semaphore.NewWeighted(maxInFlight),
		refusals:  semaphore.NewWeighted(maxRefusals),
	}
	d.replies, d.cancelReplies = context.WithCancel(context.WithoutCancel(ctx))
	d.work, d.cancelWork = context.WithCancel(d.replies)
	return d
}

// accept never blocks: it runs on the goroutine that reads the socket.
func (d *desk) accept(interaction *discordgo.Interaction) {
	d.mu.Lock()
	defer d.mu.Unlock()
	switch {
	case !d.seen.add(interaction.ID):
	case !d.draining && d.inFlight.TryAcquire(1):
		go func() {
			defer d.inFlight.Release(1)
			d.responder.answer(d.work, d.replies, interaction)
		}()
	case d.refusals.TryAcquire(1):
		go func() {
			defer d.refusals.Release(1)
			d.responder.refuse(d.replies, interaction)
		}()
	default:
		d.responder.log.Warn("too busy to answer", "interaction", interaction.ID)
	}
}

// drain waits for the work in flight, and refuses whatever arrives from now on.
func (d *desk) drain() {
	d.mu.Lock()
	d.draining = true
	d.mu.Unlock()

	finished := awaitAll(d.inFlight, maxInFlight, drainWork)
	d.cancelWork()
	if !finished && !awaitAll(d.inFlight, maxInFlight, drainReplies) {
		d.responder.log.Warn("stopping with replies unsent")
	}
}

// close lets the last refusals out and abandons the rest.
func (d *desk) close() {
	awaitAll(d.refusals, maxRefusals, drainReplies)
	d.cancelReplies()
}

// awaitAll reports whether every slot came free in time, and then keeps them.
func awaitAll(slots *semaphore.Weighted, size int64, timeout time.Duration) bool {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	return slots.Acquire(ctx, size) == nil
}

// recent is a set that forgets its older half when the newer is full.
type recent struct {
	newer, older map[string]bool
}

// add reports whether id is new.
func (r *recent) add(id string) bool {
	if r.newer[id] || r.older[id] {
		return false
	}
	if r.newer == nil || len(r.newer) == remembered {
		r.newer, r.older = map[string]bool{}, r.newer
	}
	r.newer[id] = true
	return true
}
