// Graphs are made of many small strings and vectors. With mimalloc behind `new`, planning and diagnosing one takes
// about a third less time. Only programs link this; a library must leave the choice to its users.
#include <mimalloc-new-delete.h> // IWYU pragma: keep
