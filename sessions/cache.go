package sessions

import (
	"container/list"
	"sync"
	"time"
)

const (
	idleAfter = 30 * time.Minute
	// Idle sessions are dropped, oldest first, once they hold this many items
	// between them: about 10 MiB.
	maxIdleWeight = 40_000
	// emptyWeight is what a session costs by itself, in items.
	emptyWeight = 10
	// savedFoodWeight allows for the index that the meal reader keeps of saved foods.
	savedFoodWeight = 5
)

// The cache holds at most one Session for a Key, and drops only those that
// nobody holds or waits for.
type cache struct {
	mu         sync.Mutex
	slots      map[Key]*slot
	idle       list.List // of *slot, the longest idle at the front
	idleWeight int
}

type slot struct {
	session Session
	users   int
	// While idle:
	place  *list.Element
	since  time.Time
	weight int
}

func (c *cache) take(store *Store, key Key) *Session {
	c.mu.Lock()
	defer c.mu.Unlock()
	s := c.slots[key]
	switch {
	case s == nil:
		if c.slots == nil {
			c.slots = map[Key]*slot{}
		}
		s = &slot{session: Session{store: store, key: key}}
		c.slots[key] = s
	case s.users == 0:
		c.leaveIdle(s)
	}
	s.users++
	return &s.session
}

func (c *cache) give(key Key, weight int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	s := c.slots[key]
	if s.users--; s.users > 0 {
		return
	}
	s.place, s.since, s.weight = c.idle.PushBack(s), time.Now(), weight
	c.idleWeight += weight
	c.trim(s.since)
}

func (c *cache) dropIdle(now time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.trim(now)
}

func (c *cache) trim(now time.Time) {
	for c.idle.Len() > 0 {
		oldest := c.idle.Front().Value.(*slot)
		if c.idleWeight <= maxIdleWeight && now.Sub(oldest.since) < idleAfter {
			return
		}
		c.leaveIdle(oldest)
		delete(c.slots, oldest.session.key)
	}
}

func (c *cache) leaveIdle(s *slot) {
	c.idle.Remove(s.place)
	c.idleWeight -= s.weight
}
