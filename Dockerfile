FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-slim
WORKDIR /opt/glyphbound
COPY --from=build /source/package.json ./
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/dist dist
RUN install -d -o node -g node -m 700 /data
USER node
VOLUME /data
EXPOSE 4370
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:4370/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
# Node is the first process, so SIGTERM reaches it, and it stores everything. Flags after the image's name are added.
ENTRYPOINT ["node", "dist/node/cli.js", "serve", "--host", "0.0.0.0", "--data", "/data"]
