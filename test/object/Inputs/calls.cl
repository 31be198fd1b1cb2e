/* Tables and calls: relocations, a GOT, and register counts that are set late. */
__constant float weights[4] = { 1, 2, 4, 8 };
__global int counter = 3;
__global int *__global where = &counter;
__attribute__((visibility("default"))) int elsewhere(int);

__attribute__((noinline)) static int twice(int x)
{
    return 2 * x + *where;
}

__kernel void scale(__global float *data, int count)
{
    for (int i = __builtin_amdgcn_workitem_id_x(); i < count; i += 64)
        data[i] *= weights[i % 4];
}

__kernel void call(__global int *data)
{
    data[0] = twice(data[1]) + elsewhere(data[2]);
}
