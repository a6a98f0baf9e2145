channels:
  - conda-forge
dependencies:
  - python=3.11
  - git
  - pip
  - pip:
      - -r requirements.txt
