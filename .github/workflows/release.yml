# Tests a tag such as v1.2.3, and publishes it. A version that has been published is never replaced.
name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+*']

permissions:
  contents: read

concurrency: release-${{ github.ref_name }}

defaults:
  run:
    shell: bash

env:
  CARGO_INCREMENTAL: 0
  RUSTUP_TOOLCHAIN: '1.95'
  TAG: ${{ github.ref_name }}

jobs:
  test:
    runs-on: ubuntu-latest
    # As root on Debian, the tests install what they need.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: git config --global --add safe.directory '*'
      - run: rustup toolchain install --profile minimal --component clippy,rustfmt "$RUSTUP_TOOLCHAIN"
      - name: The tag names the version
        run: |
          version=$(cargo pkgid parlor | sed 's/.*[#@]//')
          [ "$TAG" = "v$version" ] || { echo "::error::$TAG is not the version in Cargo.toml, $version"; exit 1; }
      - run: cargo xtask test --full
        env:
          CI: 'true'
      - run: cargo xtask dist --out packages
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: packages/

  android:
    needs: test
    # An app is made for one site. Without its address, a release has no APK.
    if: vars.PARLOR_APP_URL != ''
    runs-on: ubuntu-latest
    defaults:
      run:
        shell: bash
        working-directory: mobile
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 21
      - run: npm ci && npm run sync
        env:
          PARLOR_APP_URL: ${{ vars.PARLOR_APP_URL }}
          PARLOR_APP_ID: ${{ vars.PARLOR_APP_ID }}
      - run: cd android && ./gradlew assembleRelease
      - name: Sign
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          base64 --decode <<<"$KEYSTORE" >"$RUNNER_TEMP/release.keystore"
          signer=$(find "$ANDROID_HOME/build-tools" -name apksigner | sort --version-sort | tail -1)
          "$signer" sign --ks "$RUNNER_TEMP/release.keystore" --ks-pass env:PASSWORD --out "parlor-${TAG#v}.apk" \
            android/app/build/outputs/apk/release/app-release-unsigned.apk
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: mobile/parlor-*.apk

  publish:
    needs: [test, android]
    if: ${{ !cancelled() && needs.test.result == 'success' && needs.android.result != 'failure' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
      - name: This version is new
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}:${TAG#v}"
          echo "IMAGE=$image" >>"$GITHUB_ENV"
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          # Only a clear "not found" lets it through: any other failure might hide a version that exists.
          absent() {
            if answer=$("$@" 2>&1) || ! grep -qiE 'not found|manifest unknown|name unknown' <<<"$answer"; then
              echo "::error::$TAG has been published, or that cannot be told: $answer"
              exit 1
            fi
          }
          absent gh release view "$TAG"
          absent docker manifest inspect "$image"
      - name: Build the image, and see it serve
        run: |
          docker build --file deploy/Dockerfile --tag "$IMAGE" \
            --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" .
          docker run --detach --rm --name trial --publish 127.0.0.1:8000:8000 "$IMAGE"
          curl --fail --silent --retry 20 --retry-all-errors --retry-delay 1 http://127.0.0.1:8000/api/ready
          docker stop trial
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - name: Publish
        working-directory: packages
        run: |
          docker push "$IMAGE"
          docker inspect --format '{{index .RepoDigests 0}}' "$IMAGE" >image.txt
          sha256sum parlor* image.txt >SHA256SUMS
          flags=(--verify-tag --generate-notes --notes "Container image: \`$(cat image.txt)\`")
          if [[ $TAG == *-* ]]; then flags+=(--prerelease); fi
          gh release create "$TAG" "${flags[@]}" ./*
