- id: mfma-lint
  name: mfma-lint
  description: Find missing waits and other silent faults in CDNA assembly and inline assembly.
  entry: mfma-lint -quiet
  language: system
  files: '(?i)\.(s|asm|amdgcn|co|hsaco|c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|h\+\+|hip|cu|cuh|cl|inl|ipp|tpp)$'
  require_serial: true # mfma-lint has its own threads, and a baseline counts across files
