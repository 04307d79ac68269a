# From the top of the checkout: docker build -f deploy/Dockerfile -t onepeg .

FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

# The binary holds its own root certificates, time zones, font and page.
FROM debian:bookworm-slim
RUN useradd --system --uid 900 --no-create-home onepeg && install -d -o onepeg -m 700 /data
COPY --from=build /source/target/release/onepeg /usr/local/bin/
COPY deploy/entrypoint.sh /usr/local/bin/onepeg-entrypoint
USER onepeg
WORKDIR /data
VOLUME /data
# For the page, with ONEPEG_LISTEN=0.0.0.0:8015.
EXPOSE 8015
ENTRYPOINT ["onepeg-entrypoint"]
CMD ["run"]
