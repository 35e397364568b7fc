// Graphs are made of many small strings and vectors. With mimalloc behind `new`, planning and diagnosing one takes
// about a third less time. Only programs link this; a library must leave the choice to its users.
// mimalloc's own operators abort when memory runs out. The forms that are not defined here call those that are.
#include <mimalloc.h>

#include <new>

namespace {

template <typename Allocate>
void* allocateOrThrow(Allocate allocate)
{
    for (;;) {
        if (void* memory = allocate())
            return memory;
        const std::new_handler handler = std::get_new_handler();
        if (!handler)
            throw std::bad_alloc();
        handler();
    }
}

} // namespace

void* operator new(std::size_t size)
{
    return allocateOrThrow([=] { return mi_malloc(size); });
}

void* operator new(std::size_t size, std::align_val_t alignment)
{
    return allocateOrThrow([=] { return mi_malloc_aligned(size, std::size_t(alignment)); });
}

void operator delete(void* memory) noexcept
{
    mi_free(memory);
}

void operator delete(void* memory, std::size_t) noexcept
{
    mi_free(memory);
}

void operator delete(void* memory, std::align_val_t) noexcept
{
    mi_free(memory);
}

void operator delete(void* memory, std::size_t, std::align_val_t) noexcept
{
    mi_free(memory);
}
