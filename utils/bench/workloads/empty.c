// The floor for the start-up of any program.
int main(void) { return 0; }
