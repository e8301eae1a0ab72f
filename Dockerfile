FROM node:22-slim AS viewer
WORKDIR /src/frontend
COPY frontend/package.json frontend/package-lock.json frontend/.npmrc ./
RUN npm ci --no-audit --no-fund
COPY frontend/ ./
RUN npm run build

FROM python:3.11-slim AS build
ENV PIP_NO_CACHE_DIR=1 PATH=/opt/venv/bin:$PATH
WORKDIR /src
RUN python -m venv /opt/venv
# Dependencies first, so that a change of code reuses this layer. On x86-64, torch brings its own CUDA.
COPY pyproject.toml constraints.txt ./
RUN python -c "import tomllib; print(*tomllib.load(open('pyproject.toml', 'rb'))['project']['dependencies'], sep='\n')" > requirements.txt \
    && pip install -c constraints.txt -r requirements.txt
COPY README.md LICENSE hatch_build.py ./
COPY oddville/ oddville/
COPY --from=viewer /src/oddville/server/static/ oddville/server/static/
RUN pip install --no-deps .

FROM python:3.11-slim
LABEL org.opencontainers.image.title="Oddville" org.opencontainers.image.licenses="MIT"
RUN useradd --create-home --uid 1000 oddville && install -d -o oddville -g oddville /data
COPY --from=build /opt/venv /opt/venv
# USER and the cache folders let the image run under any --user, which has no name and no home.
ENV PATH=/opt/venv/bin:$PATH \
    HF_HOME=/data/models \
    XDG_CACHE_HOME=/data/cache \
    MPLCONFIGDIR=/data/cache/matplotlib \
    USER=oddville \
    PYTHONUNBUFFERED=1 \
    NVIDIA_DRIVER_CAPABILITIES=compute,utility
USER oddville
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import http.client, sys; c = http.client.HTTPConnection('127.0.0.1', 8000, timeout=10); c.request('GET', '/health'); sys.exit(c.getresponse().status != 200)"]
# As Ctrl-C does, so that `docker stop` leaves a run that can be resumed.
STOPSIGNAL SIGINT
ENTRYPOINT ["oddville"]
CMD ["serve", "--host", "0.0.0.0"]
