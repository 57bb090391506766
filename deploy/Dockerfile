# From the project's root: docker build -f deploy/Dockerfile -t parlor .

FROM node:22-bookworm-slim AS node

FROM rust:1.95-bookworm AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
WORKDIR /source
COPY . .
RUN cargo build --locked --release

FROM debian:bookworm-slim
RUN useradd --system --uid 999 --user-group --home-dir /data parlor && install -d -o parlor -g parlor -m 700 /data
COPY --from=build /source/target/release/parlor /usr/local/bin/
USER 999:999
# Mount a volume here. A parlor.toml in it is read.
WORKDIR /data
ENV PARLOR_DATA=/data PARLOR_LOG_FORMAT=json PORT=8000
EXPOSE 8000
HEALTHCHECK --interval=15s --start-period=30s CMD ["bash", "-c", \
  "exec 3<>/dev/tcp/127.0.0.1/$PORT && printf 'GET /api/ready HTTP/1.0\\r\\n\\r\\n' >&3 && head -1 <&3 | grep -q ' 200 '"]
ENTRYPOINT ["parlor"]
CMD ["serve"]
