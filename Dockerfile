FROM denoland/deno:2.9.6

RUN install -d -o deno /app /data
USER deno
WORKDIR /app
COPY --chown=deno . .
RUN deno install --frozen && deno task package

ENV HOST=0.0.0.0 DATABASE_URL=/data/arcade.db
VOLUME /data
EXPOSE 8000
CMD ["deno", "run", "-A", "bin/replay-arcade.mjs"]
