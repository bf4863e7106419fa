name: Publish

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yaml

  names:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    outputs:
      registry: ${{ steps.names.outputs.registry }}
      version: ${{ steps.names.outputs.version }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - id: names
        env:
          REGISTRY: ${{ vars.REGISTRY }}
        run: |
          version=${GITHUB_REF_NAME#v}
          if ! grep -qxF "version = \"$version\"" pyproject.toml; then
            echo "::error::The tag $GITHUB_REF_NAME is not the version in pyproject.toml."
            exit 1
          fi
          registry=${REGISTRY:?set the variable REGISTRY of this repository, as docs/images.md says}
          [[ $registry == */* ]] || registry+=/$GITHUB_REPOSITORY_OWNER
          printf 'registry=%s\nversion=%s\n' "${registry,,}" "$version" >>"$GITHUB_OUTPUT"

  images:
    needs: [test, names]
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: read
      packages: write
    strategy:
      matrix:
        include:
          - {image: operator, push: true}
          - {image: world, push: true}
          - {image: trainer, push: true}
          - {image: vllm, push: true}
          - {image: minio, push: true}
          # Nobody has checked that the Android SDK's terms allow passing it on.
          - {image: emulator, push: false}
    # So an image that is not published cannot hold up the chart.
    continue-on-error: ${{ !matrix.push }}
    env:
      REGISTRY: ${{ needs.names.outputs.registry }}
      TAG: ${{ needs.names.outputs.version }}
      IMAGES: ${{ matrix.image }}
      PUSH: ${{ matrix.push }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Make room for the image
        run: sudo rm -rf /usr/local/lib/android /usr/share/dotnet
      - name: Log in
        if: matrix.push
        env:
          USERNAME: ${{ vars.REGISTRY_USERNAME || github.actor }}
          PASSWORD: ${{ secrets.REGISTRY_PASSWORD || github.token }}
        run: docker login "${REGISTRY%%/*}" --username "$USERNAME" --password-stdin <<<"$PASSWORD"
      - run: make images

  chart:
    needs: [names, images]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: read
      packages: write
    env:
      REGISTRY: ${{ needs.names.outputs.registry }}
      VERSION: ${{ needs.names.outputs.version }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Log in
        env:
          USERNAME: ${{ vars.REGISTRY_USERNAME || github.actor }}
          PASSWORD: ${{ secrets.REGISTRY_PASSWORD || github.token }}
        run: helm registry login "${REGISTRY%%/*}" --username "$USERNAME" --password-stdin <<<"$PASSWORD"
      - name: Publish a chart that points at these images
        run: |
          yq --inplace '.images.registry = strenv(REGISTRY)' charts/phoneyard/values.yaml
          helm package charts/phoneyard --version "$VERSION" --app-version "$VERSION"
          helm push "phoneyard-$VERSION.tgz" "oci://$REGISTRY/charts"
