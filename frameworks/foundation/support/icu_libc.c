// Foundation holds the parts of ICU that it calls: see cmake/seal-icu.sh. Debian compiles those for
// programs, and such code cannot reach a variable in another shared library. ICU reads two of
// libc's, straight after a call of tzset, so that script gives it these three in their place.
#include <time.h>

void icu_tzset(void);

char *icu_tzname[2];
long icu_timezone;

void icu_tzset(void) {
  tzset();
  icu_tzname[0] = tzname[0];
  icu_tzname[1] = tzname[1];
  icu_timezone = timezone;
}

// ICU can open plugins, which Foundation has none of. The mere mention of dlopen would make every
// static link print a warning.
void *icu_dlopen(const char *path, int flags);
void *icu_dlopen(const char *path __unused, int flags __unused) { return NULL; }
