package foods

import (
	"runtime"
	"sync"
	"weak"
)

// An indexCache keeps the index of a list for as long as the caller keeps the
// list, since every keystroke passes the same one. So it holds no more than its
// callers do, and what they erase goes from here too. An Index must not point
// into its list, or neither would ever be freed.
type indexCache[Item, Index any] struct {
	byList sync.Map // of listID to *Index
}

type listID[Item any] struct {
	first  weak.Pointer[Item]
	length int
}

func idOf[Item any](list []Item) listID[Item] { return listID[Item]{weak.Make(&list[0]), len(list)} }

// get returns the index of a list that is not empty, or nil if none is kept.
func (c *indexCache[Item, Index]) get(list []Item) *Index {
	kept, _ := c.byList.Load(idOf(list))
	index, _ := kept.(*Index)
	return index
}

func (c *indexCache[Item, Index]) put(list []Item, index *Index) {
	id := idOf(list)
	if _, replaced := c.byList.Swap(id, index); !replaced {
		runtime.AddCleanup(&list[0], func(id listID[Item]) { c.byList.Delete(id) }, id)
	}
}
