.set ones, 1
.set address, 2
.set sum, 4
