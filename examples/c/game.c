#include <stdio.h>
#include <suan/suan.h>

int main(void) {
  suan_session* suan = suan_open();
  if (!suan) return 1;

  const char* hand[] = {"numbers", "3 3 8 8", NULL};
  if (suan_call(suan, "numbers", "solve", hand) == SUAN_YES) {
    printf("%s\n", suan_field(suan, 0, "solutions.0"));
  }

  const char* answer[] = {"numbers", "3 3 8 8", "answer", "8 * 3", NULL};
  if (suan_call(suan, "numbers", "check", answer) == SUAN_NO) {
    printf("%s\n", suan_field(suan, 0, "reason"));
  }

  /* Each puzzle is a record, and its ID stands for it in later calls. */
  const char* deal[] = {"count", "3", "level", "easy", "seed", "7", NULL};
  if (suan_call(suan, "sticks", "generate", deal) == SUAN_YES) {
    printf("dealt %zu\n", suan_record_count(suan));
    const char* first[] = {"id", suan_field(suan, 0, "id"), NULL};
    if (suan_call(suan, "sticks", "hint", first) == SUAN_YES) {
      printf("solvable: %s\n", suan_field(suan, 0, "solvable"));
    }
  }

  const char* typo[] = {"numbers", "3 x 8", NULL};
  if (suan_call(suan, "numbers", "solve", typo) == SUAN_ERROR) printf("%s\n", suan_error(suan));

  suan_close(suan);
  return 0;
}
