extern float imported(float);
static const float weights[] = { 1.5f, 2.5f, 3.5f, 4.5f };
const char *names[] = { "one", "two" };
int calls;
[[clang::loader_uninitialized]] __attribute__((address_space(3))) float tile[64];

template <int N> __attribute__((noinline)) float scale(float x)
{
    static int uses;
    return imported(x) * weights[++uses & 3] * N;
}

extern "C" __attribute__((amdgpu_kernel)) void kernel(float *out, int count)
{
    for (int i = 0; i < count; i++)
        tile[i & 63] = scale<2>(out[i]) + scale<3>(out[i + 1]);
    out[calls++] = tile[count & 63];
}
