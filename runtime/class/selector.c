// The table of selectors: a set of names, in which the address of a name is its SEL.
#include "class/selector.h"

#include "class/image.h"
#include "support/memory.h"
#include "support/report.h"

known_selectors_t sels;

static const struct {
  SEL *sel;
  const char *name;
} known[] = {
#define SELECTOR_ROW(field, name) {&sels.field, name},
    KNOWN_SELECTORS(SELECTOR_ROW)
#undef SELECTOR_ROW
};

// Guards all that follows.
static spinlock_t selectorLock = SPINLOCK_INIT(RANK_SELECTORS);

// A set of SELs. It needs no keys or hashes of its own, since each SEL carries them.
static const char **slots;
static size_t capacity, population;

static arena_t copies;

// The image whose records are the SELs, while some of them are still missing from the set.
static const image_record_t *unlistedImage;

static const char **findSlot(const char *name, uint32_t hash) {
  ASSERT_LOCKED(&selectorLock);
  for (size_t i = hash & (capacity - 1);; i = (i + 1) & (capacity - 1))
    if (!slots[i] || (sel_hash(slots[i]) == hash && !strcmp(slots[i], name)))
      return &slots[i];
}

static void makeRoom(void) {
  if (population < capacity / 4 * 3)
    return;
  const char **old = slots;
  size_t oldCapacity = capacity;
  capacity = capacity ? capacity * 4 : 512;
  slots = allocateZeroed(capacity * sizeof *slots);
  for (size_t i = 0; i < oldCapacity; i++)
    if (old[i])
      *findSlot(old[i], sel_hash(old[i])) = old[i];
  free(old);
}

// The SEL for a name in a record that lives for ever: that very one, unless there is one already.
static const char *addRecord(const char *name) {
  makeRoom();
  const char **slot = findSlot(name, sel_hash(name));
  if (!*slot) {
    *slot = name;
    population++;
  }
  return *slot;
}

static const char *addCopy(const char *name) {
  size_t length = strlen(name);
  uint32_t hash = selector_hash(name, length);
  const char *found = population ? *findSlot(name, hash) : NULL;
  if (found)
    return found;
  selector_t *record = arena_allocate(&copies, sizeof(selector_t) + length + 1);
  *record = (selector_t){(uint32_t)length, hash};
  return addRecord(memcpy(record + 1, name, length + 1));
}

// A set of hashes, with false positives.
typedef struct hash_filter_t {
  uint64_t words[1024];
} hash_filter_t;

static void filter_add(hash_filter_t *filter, uint32_t hash) {
  filter->words[hash / 64 % COUNT_OF(filter->words)] |= 1ULL << hash % 64;
}

static bool filter_mayHave(const hash_filter_t *filter, uint32_t hash) {
  return filter->words[hash / 64 % COUNT_OF(filter->words)] >> hash % 64 & 1;
}

// Adds the image's records that pass the filter, or all of them if there is none.
static void addRecordsOf(const image_record_t *image, const hash_filter_t *filter) {
  const char *next = (const char *)image->selectors.begin;
  while (next < (const char *)image->selectors.end) {
    const selector_t *record = (const selector_t *)next;
    if (!record->length) { // the linker's padding
      next += sizeof record->length;
      continue;
    }
    if (!filter || filter_mayHave(filter, record->hash))
      addRecord((const char *)(record + 1));
    next += sizeof *record + roundUp(record->length + 1, 4);
  }
}

static void listEverySelector(void) {
  if (unlistedImage)
    addRecordsOf(unlistedImage, NULL);
  unlistedImage = NULL;
}

// A plain reference may lead to one of its image's records.
static bool isRecordOf(const image_record_t *image, const char *name) {
  return image && name > (const char *)image->selectors.begin &&
         name < (const char *)image->selectors.end;
}

static void noteReferences(const image_record_t *image, hash_filter_t *wanted) {
  for (const char **ref = image->selectorRefs.begin; ref != image->selectorRefs.end; ref++)
    if (*ref && !isRecordOf(unlistedImage, *ref))
      filter_add(wanted, selector_hash(*ref, strlen(*ref)));
  if (image == unlistedImage)
    return;
  for (const selector_delta_t *ref = image->selectorDeltas.begin; ref != image->selectorDeltas.end;
       ref++)
    filter_add(wanted, sel_hash(relative_target(&ref->name)));
}

static void fixUpReferences(const image_record_t *image) {
  for (const char **ref = image->selectorRefs.begin; ref != image->selectorRefs.end; ref++)
    if (*ref && !isRecordOf(unlistedImage, *ref))
      *ref = isRecordOf(image, *ref) ? addRecord(*ref) : addCopy(*ref);
  if (image == unlistedImage)
    return;
  for (const selector_delta_t *ref = image->selectorDeltas.begin; ref != image->selectorDeltas.end;
       ref++) {
    const char *name = relative_target(&ref->name);
    intptr_t delta = (intptr_t)addRecord(name) - (intptr_t)name;
    if (delta)
      *(intptr_t *)relative_target(&ref->delta) = delta;
  }
}

static size_t recordBytes(const image_record_t *image) {
  return (uintptr_t)image->selectors.end - (uintptr_t)image->selectors.begin;
}

// Lists only those of the largest image's selectors that the other images and the runtime use.
static void adoptLargestImage(const image_record_t *const *records, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (image_containing(records[i])->hasUniqueSelectors &&
        (!unlistedImage || recordBytes(records[i]) > recordBytes(unlistedImage)))
      unlistedImage = records[i];
  if (!unlistedImage)
    return;

  hash_filter_t *wanted = allocateZeroed(sizeof *wanted);
  for (size_t i = 0; i < COUNT_OF(known); i++)
    filter_add(wanted, selector_hash(known[i].name, strlen(known[i].name)));
  for (size_t i = 0; i < count; i++)
    noteReferences(records[i], wanted);
  addRecordsOf(unlistedImage, wanted);
  free(wanted);
}

void selectors_mapImages(const image_record_t *const *records, size_t count) {
  WITH_LOCK(&selectorLock);
  if (population)
    listEverySelector();
  else
    adoptLargestImage(records, count);
  for (size_t i = 0; i < count; i++)
    fixUpReferences(records[i]);
  for (size_t i = 0; i < COUNT_OF(known); i++)
    if (!*known[i].sel)
      *known[i].sel = (SEL)addCopy(known[i].name);
}

SEL sel_fromRecord(const char *name) {
  WITH_LOCK(&selectorLock);
  listEverySelector();
  return (SEL)addRecord(name);
}

SEL sel_registerName(const char *name) {
  if (!name)
    return NULL;
  WITH_LOCK(&selectorLock);
  listEverySelector();
  return (SEL)addCopy(name);
}

SEL sel_getUid(const char *name) { return sel_registerName(name); }

const char *sel_getName(SEL sel) {
  if (!sel)
    return "<null selector>";
  checkIsSelector(sel);
  return (const char *)sel;
}

BOOL sel_isEqual(SEL left, SEL right) { return left == right; }

SEL sel_lookUpByName(const char *name) {
  if (!name)
    return NULL;
  WITH_LOCK(&selectorLock);
  listEverySelector();
  return population ? (SEL)*findSlot(name, selector_hash(name, strlen(name))) : NULL;
}

BOOL sel_isMapped(SEL sel) {
  return (uintptr_t)sel >= LOWEST_ADDRESS && sel_lookUpByName((const char *)sel) == sel;
}

void sel_failInvalid(SEL sel) {
  _objc_fatal("%p is not a selector: get one from @selector or sel_registerName", (void *)sel);
}

void selectors_atFork(fork_phase phase) { spinlock_atFork(&selectorLock, phase); }
