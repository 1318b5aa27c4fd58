/* suan for C, and for any language that can call C.
 *
 * A call names a verb and its arguments as the command line does, and its reply is the records of
 * `--format jsonl`. All text is UTF-8. No function throws, prints or exits, and each accepts NULL.
 * Use a session on one thread at a time; only suan_cancel may come from another. */
#ifndef SUAN_H
#define SUAN_H

#include <stddef.h>

/* A program that calls the DLL needs no dllimport, so one header serves both libraries. */
#if defined(_WIN32) && defined(SUAN_BUILDING_DLL)
#define SUAN_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define SUAN_API __attribute__((visibility("default")))
#else
#define SUAN_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* What a call returns: the exit codes of the command. */
enum {
  SUAN_YES = 0,      /* Solved, or the answer is right, or the job is done. */
  SUAN_NO = 1,       /* Proved unsolvable, or the answer is wrong. */
  SUAN_ERROR = 2,    /* Bad input: see suan_error. */
  SUAN_UNDECIDED = 3 /* A limit or suan_cancel cut the search short. */
};

/* Holds the last reply, and tables that speed up later calls. */
typedef struct suan_session suan_session;

/* Such as "0.2.0". */
SUAN_API const char* suan_version(void);

/* NULL if there is no memory. */
SUAN_API suan_session* suan_open(void);
SUAN_API void suan_close(suan_session* session);

/* `family` is "numbers" or "sticks", or NULL to tell it from the argument "puzzle". `arguments`
 * holds a name and its value in turn, then NULL: {"numbers", "3 3 8 8", "all", "true", NULL}. */
SUAN_API int suan_call(suan_session* session, const char* family, const char* verb,
                       const char* const* arguments);

/* The same for one JSON object: {"family": "numbers", "verb": "solve", "numbers": [3, 3, 8, 8]}. */
SUAN_API int suan_call_json(suan_session* session, const char* request);

/* Makes the call that is running return soon, with SUAN_UNDECIDED. Later calls are not affected. */
SUAN_API void suan_cancel(suan_session* session);

/* The session owns the text that the rest return, until its next call has ended or it is closed. */

/* The last reply as JSON Lines, never NULL. A failure is its last record. */
SUAN_API const char* suan_reply(const suan_session* session);
SUAN_API size_t suan_record_count(const suan_session* session);

/* A value of a record, counted from 0, at a path such as "status", "solutions.0" or
 * "closest.value". A string comes without quotes or escapes, and anything else as JSON. NULL if
 * there is no such value, or it is null. */
SUAN_API const char* suan_field(suan_session* session, size_t record, const char* path);

/* Why the last call gave SUAN_ERROR, fit to show to a user. NULL if it did not. */
SUAN_API const char* suan_error(suan_session* session);

#ifdef __cplusplus
}
#endif

#endif
